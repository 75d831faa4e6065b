import { catalogue } from '#src/catalogue/current.ts';
import { loadLook } from '#src/data/looks.ts';
import { planOf, type Plan } from '#src/home/plan.ts';
import { hasPage } from '#src/site/pages.ts';

const courses = import.meta.glob<Plan['lessons']>('/content/*/lessons.ts', { import: 'lessons' });

/** Apart from the home page, which would get every game's styles if it imported their looks. */
export async function GET(): Promise<Response> {
  const plans: Plan[] = [];
  for (const { slug } of catalogue().games) {
    const { look } = (await loadLook(slug)) ?? {};
    if (!look || !(await hasPage(`${slug}/play`))) continue;
    plans.push(planOf(look, await courses[`/content/${slug}/lessons.ts`]?.()));
  }
  return Response.json(plans);
}

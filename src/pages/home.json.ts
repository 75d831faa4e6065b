import { planOf, type Plan } from '#src/home/plan.ts';
import { teachingOf } from '#src/learn/teachings.ts';
import { catalogue } from '#src/catalogue/current.ts';
import { hasPage } from '#src/site/pages.ts';

const courses = import.meta.glob<Plan['lessons']>('/content/*/lessons.ts', { import: 'lessons' });

/** Apart from the home page, which would get every game's styles if it imported their looks. */
export async function GET(): Promise<Response> {
  const plans: Plan[] = [];
  for (const { slug } of catalogue().games) {
    if (!(await hasPage(`${slug}/play`))) continue;
    plans.push(planOf(teachingOf(slug).look, await courses[`/content/${slug}/lessons.ts`]?.()));
  }
  return Response.json(plans);
}

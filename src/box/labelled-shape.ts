import { mapValues } from 'es-toolkit/object';
import type { BoxGroup } from '#src/catalogue/schema.ts';
import type { Shape, Wording } from './shape.ts';

/** What `box.yaml` says of the field at this path. A longer match overrides a shorter. */
function wordingAt(path: string[], { fields }: BoxGroup): Wording {
  return path.reduceRight<Wording>((wording, _, start) => {
    const given = fields[path.slice(start).join('.')];
    return { ...wording, ...(typeof given === 'string' ? { title: given } : given) };
  }, {});
}

function labelParts(shape: Shape, path: string[], group: BoxGroup): Shape {
  const { anyOf, oneOf, items, properties } = shape;
  const kind = (branch: Shape): Shape => labelParts(branch, path, group);
  const part = (inner: Shape, key: string): Shape => ({
    ...labelParts(inner, [...path, key], group),
    ...wordingAt([...path, key], group),
  });
  return {
    ...shape,
    ...(anyOf && { anyOf: anyOf.map(kind) }),
    ...(oneOf && { oneOf: oneOf.map(kind) }),
    ...(items && {
      items: Array.isArray(items) ? items.map((item) => part(item, '*')) : part(items, '*'),
    }),
    ...(properties && { properties: mapValues(properties, part) }),
  };
}

/** A group's shape, with the wording from `box.yaml` added to any that its schema gives. */
export function labelledShape(shape: Shape, group: BoxGroup): Shape {
  const path = [group.key];
  return { ...labelParts(shape, path, group), ...wordingAt(path, group), title: group.title };
}

import * as v from 'valibot';

/** Checks what was read from a file or from storage. Throws an error that says where it is wrong. */
export function readShape<Shape extends v.GenericSchema>(
  shape: Shape,
  data: unknown,
): v.InferOutput<Shape> {
  const checked = v.safeParse(shape, data, { abortEarly: true });
  if (checked.success) return checked.output;
  const [issue] = checked.issues;
  const isStray = issue.expected === 'never';
  const isMissing = issue.received === 'undefined';
  const fault = isStray
    ? 'That key does not belong there'
    : isMissing
      ? 'That key is missing'
      : issue.message;
  throw new TypeError(`It is damaged at “${v.getDotPath(issue) ?? 'the top'}”. ${fault}.`);
}

import { isDeepStrictEqual } from 'node:util';
import { choicesOf, membersOf, type JsonSchema } from './json-schema';

/**
 * Which way a value travels. What an old program sends must still be accepted, and what it
 * receives must still have all that it was promised. It may receive more fields, and more
 * choices of an enum.
 */
export type Direction = 'sent' | 'received';

interface Place {
  direction: Direction;
  at: string;
}

const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

/** The ways in which a change of schema would break a program written against the old one. */
export function compareSchemas(before: JsonSchema, after: JsonSchema, place: Place): string[] {
  const isSent = place.direction === 'sent';
  const [written, read] = isSent ? [before, after] : [after, before];

  const breaks = membersOf(written).flatMap((member) => {
    const fits = membersOf(read)
      .filter((reader) => takesTypeOf(reader, member))
      .map((reader) =>
        isSent ? compareMembers(member, reader, place) : compareMembers(reader, member, place),
      );
    const [closest] = fits.toSorted((a, b) => a.length - b.length);
    const type = String(member.type ?? 'anything');
    return closest ?? [`${place.at} ${isSent ? 'no longer takes' : 'can now be'} ${type}`];
  });

  const hasNewDefault = 'default' in before && !isDeepStrictEqual(before.default, after.default);
  return isSent && hasNewDefault ? [...breaks, `${place.at} has another default`] : breaks;
}

function takesTypeOf({ type }: JsonSchema, value: JsonSchema) {
  return !type || type === value.type || (type === 'number' && value.type === 'integer');
}

function compareMembers(before: JsonSchema, after: JsonSchema, place: Place): string[] {
  const inside = (name: string) => ({ ...place, at: place.at + name });
  const { additionalProperties: oldValues } = before;
  const { additionalProperties: newValues } = after;

  return [
    ...(place.direction === 'sent' ? tightenedRules(before, after, place.at) : []),
    ...(place.direction === 'received' ? brokenPromises(before, after, place.at) : []),
    ...compareProperties(before, after, place),
    ...(before.items && after.items ? compareSchemas(before.items, after.items, inside('[]')) : []),
    ...(typeof oldValues === 'object' && typeof newValues === 'object'
      ? compareSchemas(oldValues, newValues, inside('.*'))
      : []),
  ];
}

function* tightenedRules(before: JsonSchema, after: JsonSchema, at: string) {
  for (const bound of lowerBounds) {
    if ((after[bound] ?? -Infinity) > (before[bound] ?? -Infinity)) {
      yield `${at} has a higher ${bound}`;
    }
  }
  for (const bound of upperBounds) {
    if ((after[bound] ?? Infinity) < (before[bound] ?? Infinity)) {
      yield `${at} has a lower ${bound}`;
    }
  }
  for (const rule of ['format', 'pattern'] as const) {
    if (after[rule] && after[rule] !== before[rule]) yield `${at} has another ${rule}`;
  }

  const allowed = choicesOf(after);
  const keepsChoices = choicesOf(before)?.every((choice) => allowed?.includes(choice));
  if (allowed && !keepsChoices) yield `${at} takes fewer values`;
}

function* brokenPromises(before: JsonSchema, after: JsonSchema, at: string) {
  if (before.format && before.format !== after.format) yield `${at} has another format`;

  const given = choicesOf(after);
  const keepsChoices = choicesOf(before)?.every((choice) => given?.includes(choice) ?? true);
  if (keepsChoices === false) yield `${at} has lost or renamed a value`;
}

function* compareProperties(before: JsonSchema, after: JsonSchema, { direction, at }: Place) {
  for (const [name, property] of Object.entries(before.properties ?? {})) {
    const kept = after.properties?.[name];
    if (kept) yield* compareSchemas(property, kept, { direction, at: `${at}.${name}` });
    else yield `${at}.${name} is gone`;
  }

  const [written, read] = direction === 'sent' ? [before, after] : [after, before];
  for (const name of read.required ?? []) {
    if (written.required?.includes(name) || !after.properties?.[name]) continue;
    yield `${at}.${name} ${direction === 'sent' ? 'is now required' : 'can now be missing'}`;
  }
}

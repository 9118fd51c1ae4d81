import type { Conditional, SiteFeature } from '@foothold/contracts';

interface Facts {
  features: SiteFeature[];
  placeholders: Record<string, string | number>;
}

/** Makes copy true of this site: drops the items that do not apply and fills each `{placeholder}`. */
export function tailorCopy<Copy>(copy: Copy, { features, placeholders }: Facts): Copy {
  const values = new Map(Object.entries(placeholders));

  const applies = ({ needs, unless }: Conditional) =>
    (!needs || features.includes(needs)) && !(unless && features.includes(unless));

  const fill = (text: string) =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values.get(name) ?? whole));

  return JSON.parse(JSON.stringify(copy), (_key, value: unknown) => {
    if (typeof value === 'string') return fill(value);
    return Array.isArray(value) ? (value as Conditional[]).filter(applies) : value;
  }) as Copy;
}

export type Values = Readonly<Record<string, unknown>>;

/** Fills in `{name}`, and picks a word by number with `{count|die|dice}`. */
export function fillTemplate(
  template: string,
  values: Values = {},
  format: (value: unknown) => string = String,
): string {
  return template.replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (placeholder, name: string, one?: string, many?: string) => {
      if (!Object.hasOwn(values, name)) return placeholder;
      if (one === undefined || many === undefined) return format(values[name]);
      return values[name] === 1 ? one : many;
    },
  );
}

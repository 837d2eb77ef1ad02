// Names in a request match in any letter case, and a user may choose any, `constructor` too.

/** @param {unknown} a @param {unknown} b */
export const sameName = (a, b) => String(a).toLowerCase() === String(b).toLowerCase();

/** The key as the object spells it. @param {unknown} owner @param {string | number} name */
export function keyIn(owner, name) {
  if (!(owner instanceof Object)) return undefined;
  return Object.hasOwn(owner, name) ? name : Object.keys(owner).find((key) => sameName(key, name));
}

/** @param {any} owner @param {(string | number)[]} path @returns {any} */
export const lookUp = (owner, ...path) =>
  path.reduce((value, name) => {
    const key = keyIn(value, name);
    return key === undefined ? undefined : value[key];
  }, owner);

/** Sets a value, with the objects on the way to it, or deletes it if it is `undefined`.
 * @param {any} owner @param {(string | number)[]} path @param {unknown} value */
export function put(owner, [name, ...rest], value) {
  const key = keyIn(owner, name) ?? name;
  if (rest.length > 0) {
    if (!(lookUp(owner, key) instanceof Object)) put(owner, [key], {});
    put(owner[key], rest, value);
  } else if (value === undefined) {
    Reflect.deleteProperty(owner, key);
  } else {
    const plain = { writable: true, enumerable: true, configurable: true };
    Object.defineProperty(owner, key, { value, ...plain });
  }
}

/** @param {string[]} names */
export const distinct = (names) =>
  names.filter((name, i) => names.findIndex((other) => sameName(name, other)) === i);

/** Such as `Recruit 2`. @param {string} stem @param {unknown[]} taken */
export function freeName(stem, taken) {
  let number = 1;
  while (taken.some((name) => sameName(name, `${stem}${number}`))) number++;
  return `${stem}${number}`;
}

/** @template {object} T @param {T} object @param {string[]} keys @returns {T} */
export const without = (object, ...keys) =>
  /** @type {T} */ (
    Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)))
  );

/** A deep copy. To the API `null` means absent, but a unit's `meta` is the user's own.
 * @param {any} value @returns {any} */
export function withoutNulls(value) {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!(value instanceof Object)) return value;
  const entries = Object.entries(value).filter(([, item]) => item != null);
  return Object.fromEntries(
    entries.map(([key, item]) => [
      key,
      key === 'meta' ? structuredClone(item) : withoutNulls(item),
    ]),
  );
}

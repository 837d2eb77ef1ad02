// Reads an OpenAPI document: follows references, and merges `allOf` into one plain schema.

/** @typedef {Record<string, any>} Node Any object in the document. */

export class Contract {
  /** @type {Contract | undefined} */
  #withoutNulls;

  /** @param {Node} document */
  constructor(document) {
    this.document = document;
  }

  /** For requests, where any field that may be left out may be null, and saying so is noise. */
  get withoutNulls() {
    /** @param {any} choice */
    const isNull = (choice) => choice === null || choice === 'null' || choice.type === 'null';
    return (this.#withoutNulls ??= new Contract(
      JSON.parse(JSON.stringify(this.document), (key, value) => {
        if (['type', 'enum', 'oneOf'].includes(key) && Array.isArray(value))
          return value.filter((choice) => !isNull(choice));
        if (value?.oneOf?.length !== 1) return value;
        const { oneOf, ...rest } = value;
        return { ...rest, allOf: oneOf };
      }),
    ));
  }

  /** @returns {Node[]} */
  get operations() {
    return Object.entries(this.document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
    );
  }

  /** A node's own fields win over those that it takes in. @param {Node} node @returns {Node} */
  resolve({ $ref, allOf = [], ...own }) {
    const target = $ref
      ?.split('/')
      .slice(1)
      .reduce((/** @type {Node} */ node, /** @type {string} */ key) => node[key], this.document);
    const parts = [...(target ? [target] : []), ...allOf].map((part) => this.resolve(part));
    return [...parts, own].reduce((whole, part) => this.#merge(whole, part), {});
  }

  /** @param {Node} a @param {Node} b */
  #merge(a, b) {
    const merged = { ...a, ...b };
    if (Array.isArray(a.required) && b.required) merged.required = [...a.required, ...b.required];
    if (a.properties && b.properties) {
      merged.properties = { ...a.properties };
      for (const [name, schema] of Object.entries(b.properties)) {
        merged.properties[name] =
          name in a.properties ? { allOf: [a.properties[name], schema] } : schema;
      }
    }
    return merged;
  }

  /** Such as "array of object" or "string or null". @param {Node} node @returns {string} */
  typeOf(node) {
    const schema = this.resolve(node);
    if ('const' in schema) return JSON.stringify(schema.const);
    /** @type {string[]} */
    const names =
      schema.oneOf?.map((/** @type {Node} */ option) => this.typeOf(option)) ??
      [schema.type ?? 'anything'].flat().map((type) => {
        const items = type === 'array' && schema.items && this.typeOf(schema.items);
        return items ? `array of ${items.includes(' or ') ? `(${items})` : items}` : type;
      });
    return [...new Set(names)].join(' or ');
  }

  /** The schema and all that it may hold or be, short of its fields. @param {Node} node @returns {Node[]} */
  forms(node) {
    const schema = this.resolve(node);
    const inner = [...(schema.oneOf ?? []), ...(schema.items ? [schema.items] : [])];
    return [schema, ...inner.flatMap((form) => this.forms(form))];
  }

  /** @param {Node} node @returns {{name: string, schema: Node, isRequired: boolean}[]} */
  fieldsOf(node) {
    return this.forms(node).flatMap(({ properties = {}, additionalProperties, required }) =>
      Object.entries({
        ...properties,
        ...(additionalProperties instanceof Object && { '(any name)': additionalProperties }),
      }).map(([name, schema]) => ({ name, schema, isRequired: !!required?.includes(name) })),
    );
  }
}

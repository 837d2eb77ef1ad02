// The browser's storage, which it may refuse or fill.

/** @param {string} key */
export function load(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @returns {any} Nothing if it is absent or damaged. */
export function loadJson(key) {
  try {
    return JSON.parse(load(key) ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was kept. @param {string} key @param {string} text */
export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

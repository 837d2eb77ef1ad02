// Who answers the pages: the server that served them. The static site has its own file in this place.

export const REFERENCE_PAGE = 'docs';

/** The address of a route, for a command. @param {string} route */
export const addressOf = (route) => new URL(`.${route}`, location.href).href;

/** @param {string} route @param {{method: string, body?: string, signal: AbortSignal}} options */
export const request = (route, options) => fetch(`.${route}`, options);

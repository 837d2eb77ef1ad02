export const cellAt = (index, width) => ({ x: index % width, y: Math.floor(index / width) });

/** Calls `visit` with each neighbour of a cell, in reading order. */
export function eachNeighbour(index, width, area, visit) {
  if (index >= width) visit(index - width);
  if (index % width > 0) visit(index - 1);
  if (index % width < width - 1) visit(index + 1);
  if (index + width < area) visit(index + width);
}

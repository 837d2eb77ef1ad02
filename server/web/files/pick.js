/** Asks for files, by pressing the unseen control that opens them. */
export const pickFiles = () => document.getElementById('files')?.click();

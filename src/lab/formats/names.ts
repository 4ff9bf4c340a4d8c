/** Apart from the formats, so that declaring the option loads none of them. */
export const FORMAT_NAMES = ['text', 'json', 'github', 'junit', 'gradescope', 'csv'] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

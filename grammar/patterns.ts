/** The stretches of text in which a semicolon ends nothing, as sources of regular expressions. */
export const STRING = "(?:'[^']*')+";
export const QUOTED_NAME = '(?!``(?!`))(?:`[^`\\r\\n]*`)+';
export const COMMENT = '(?:--|//)[^\\r\\n]*|/\\*[\\s\\S]*?\\*/';

/** Each face of the typeface in base64, by its name. The build writes this module. */
declare const files: Record<string, string>;
export default files;

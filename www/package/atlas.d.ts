/** The text of each file of www/atlas/, by its name. The build writes this module. */
declare const texts: Record<string, string>;
export default texts;

/** The text of each file of www/code/, by its name. The build writes this module. */
declare const texts: Record<string, string>;
export default texts;

/** What loads each language's messages, by the name of their file. The build writes this module. */
declare const messages: Record<string, () => Promise<{ default: string }>>;
export default messages;

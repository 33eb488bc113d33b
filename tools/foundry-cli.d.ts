declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, pack: string): Promise<void>;
  export function extractPack<Entry>(
    pack: string,
    destination: string,
    options: { transformEntry: (entry: Entry) => boolean },
  ): Promise<void>;
}

declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, pack: string): Promise<void>;
  export function extractPack(
    pack: string,
    destination: string,
    options: { transformEntry: (entry: Record<string, unknown> & { _id: string }) => boolean },
  ): Promise<void>;
}

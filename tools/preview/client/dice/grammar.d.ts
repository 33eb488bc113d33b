declare module "*.peggy" {
  export function parse(formula: string): Record<string, unknown>[];
}

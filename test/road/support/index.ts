export * from "./cards";
export type { Client } from "./client";
export * from "./documents";
export { differences } from "./state";
export * from "./table";

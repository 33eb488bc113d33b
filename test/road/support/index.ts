export * from "./cards";
export * from "./cases";
export type { Client } from "./client";
export { CUT_OFF, takeComplaints } from "./complaints";
export * from "./documents";
export { differences } from "./state";
export * from "./table";

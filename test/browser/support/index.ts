export { expect } from "@playwright/test";
export { userId } from "../../../tools/preview/shared/users";
export * from "./buttons";
export * from "./documents";
export { test } from "./fixture";
export { workerPath } from "./output";
export { clickTwice, firstClick, holdKey } from "./presses";
export * from "./screen";
export type { Table } from "./table";

export * as dogs from "./dogs/rules";
export * as toads from "./toads/rules";

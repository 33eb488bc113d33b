import { politely } from "../refusal";

export function openRefereeScreen(): Promise<unknown> {
  return politely(async () => (await import("./screen")).openScreen());
}

import type { Feature } from "../../road/feature";
import { give } from "./give";
import { discard } from "./remove";

export const items: Feature = { actions: [give, discard] };

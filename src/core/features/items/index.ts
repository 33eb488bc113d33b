import type { Feature } from "../../road/feature";
import { give } from "./give";

export const items: Feature = { actions: [give] };

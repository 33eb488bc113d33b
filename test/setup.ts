import fc from "fast-check";
import { afterEach, expect } from "vitest";
import { takeComplaints } from "./road/support/complaints";

// A fixed seed makes every run the same; set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

afterEach(() => expect(takeComplaints()).toEqual([]));

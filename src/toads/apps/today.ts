import { say, t } from "../../core/foundry/text";
import type { Context } from "../../core/windows/shapes";
import { datePhrase, deadline } from "../models/world";
import { daysLeft, moonOf } from "../rules";

export function todayView(): Context {
  const { day } = deadline.value;
  const moon = moonOf(day);
  return {
    date: say(datePhrase(day)),
    left: t("TOADS.Deadline.Left", { days: daysLeft(day) }),
    moon,
    moonName: t(`TOADS.Moon.${moon}`),
  };
}

/** Why a message did not reach an owner's Telegram. */
export const TELEGRAM_PROBLEMS = ["revoked", "blocked", "conflict", "throttled", "unreachable"] as const;
export type TelegramProblem = (typeof TELEGRAM_PROBLEMS)[number];

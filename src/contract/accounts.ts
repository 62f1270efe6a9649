import { z } from "@hono/zod-openapi";
import {
  MAX_ADDRESS_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
} from "#domain/store/limits.ts";
import { ROLES } from "#domain/store/roles.ts";
import { jsonReply, messageBody } from "./envelopes.ts";
import { fieldMessages } from "./field-messages.ts";
import { anyPhone, email, id, line, optional, text } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Accounts");

export const user = z
  .object({
    id: z.int(),
    name: z.string(),
    last_name: z.string().nullable(),
    email: z.string().nullable().describe("Null for a courier who gets in by a link."),
    email_confirmed: z.boolean(),
    phone: z.string().nullable(),
    address: z.string().nullable(),
    role: z.enum(ROLES),
  })
  .openapi("User");
export type User = z.infer<typeof user>;

const userReply = z.object({ user, message: z.string() }).openapi("UserReply");
export type UserReply = z.infer<typeof userReply>;

/** Taken as typed, spaces included. */
const password = z.string().min(1).max(MAX_PASSWORD_LENGTH);

const newPassword = password
  .pipe(z.string().min(MIN_PASSWORD_LENGTH))
  .openapi({ type: "string", minLength: MIN_PASSWORD_LENGTH, maxLength: MAX_PASSWORD_LENGTH });

/** A body that sets a password, typed twice. */
function withNewPassword<Shape extends z.ZodRawShape>(shape: Shape) {
  const twice = { password: newPassword, password_confirmation: password };
  const typed = z.object({ password: z.string(), password_confirmation: password });
  return z.object({ ...shape, ...twice }).refine(
    (body) => {
      const { data } = typed.safeParse(body);
      return data?.password === data?.password_confirmation;
    },
    { path: ["password_confirmation"], params: { text: fieldMessages.passwordsDiffer }, when: () => true },
  );
}

const registration = withNewPassword({
  name: line(MAX_NAME_LENGTH),
  last_name: optional(line(MAX_NAME_LENGTH)),
  email,
});
export type Registration = z.infer<typeof registration>;

const credentials = z.object({
  email,
  password,
  remember: optional(z.boolean()).describe("Keeps the session after the browser closes."),
});
export type Credentials = z.infer<typeof credentials>;

/** A field that stays when left out, and is cleared when empty or null. */
function clearable(schema: z.ZodType<string>): z.ZodType<string | null | undefined> {
  const blankAsNull = (value: unknown): unknown =>
    typeof value === "string" && !value.trim() ? null : value;
  return z.preprocess(blankAsNull, schema.nullish()).optional();
}

const profileInput = z.object({
  name: line(MAX_NAME_LENGTH).optional(),
  last_name: clearable(line(MAX_NAME_LENGTH)),
  phone: clearable(anyPhone),
  address: clearable(text(MAX_ADDRESS_LENGTH)),
  email: email.optional().describe("Cannot be changed. Any other than the account's is refused."),
});
export type ProfileInput = z.infer<typeof profileInput>;

const passwordChange = withNewPassword({ current_password: password });
export type PasswordChange = z.infer<typeof passwordChange>;

const passwordReset = withNewPassword({
  token: text(100),
  keep_data: optional(z.boolean()).describe(
    "Whether an account whose email was never confirmed keeps what it has saved. The link's own call gives the default.",
  ),
});
export type PasswordReset = z.infer<typeof passwordReset>;

const resetLink = z.object({
  email: z.string(),
  keep_data: z
    .boolean()
    .nullable()
    .describe("Its default in this browser. Null when the account always keeps its data."),
});
export type ResetLink = z.infer<typeof resetLink>;

const confirmationLink = z.object({
  email: z.string(),
  is_confirmed: z.boolean(),
  needs_password: z.boolean().describe("This browser has not shown that the account is its own."),
});
export type ConfirmationLink = z.infer<typeof confirmationLink>;

const emailConfirmation = z.object({ token: text(100), password: optional(password) });
export type EmailConfirmation = z.infer<typeof emailConfirmation>;

export const register = route.post("/api/register", {
  description: "Creates an account, and mails a link that confirms its email. It does not log in.",
  body: registration,
  responses: { 201: jsonReply("The new account.", userReply) },
  errors: [429],
});

export const login = route.post("/api/login", {
  description: "Starts a session, renews the XSRF-TOKEN cookie and unites the guest's cart with the user's.",
  body: credentials,
  responses: { 200: jsonReply("Logged in.", userReply) },
  errors: [400, 429],
});

export const logout = route.post("/api/logout", {
  description: "Safe to repeat.",
  responses: { 200: jsonReply("Logged out.", messageBody) },
  errors: [419],
});

export const showUser = route.get("/api/user", {
  responses: { 200: jsonReply("Who is logged in.", user) },
  errors: [401],
});

export const showSession = route.get("/api/session", {
  description: "As GET /api/user, but being a guest is not an error.",
  responses: {
    200: jsonReply("Who is logged in, if anyone.", z.object({ user: z.union([user, z.null()]) })),
  },
});

export const updateProfile = route.put("/api/user/profile", {
  description: "A field that is left out stays as it is. An empty one is cleared.",
  body: profileInput,
  responses: { 200: jsonReply("The updated account.", userReply) },
  errors: [401],
});

const ownId = z.object({ id });
const linkParams = z.object({ token: text(100) });

const passwordChanged = { 200: jsonReply("Changed. The user's other sessions have ended.", messageBody) };

export const changePassword = route.put("/api/user/password", {
  body: passwordChange,
  responses: passwordChanged,
  errors: [401, 403, 429],
});

export const changePasswordById = route.patch("/api/users/{id}/password", {
  description: "As PUT /api/user/password. The id must be one's own.",
  params: ownId,
  body: passwordChange,
  responses: passwordChanged,
  errors: [401, 403, 429],
});

const accountDeleted = { 200: jsonReply("Deleted.", messageBody) };

export const deleteAccount = route.delete("/api/user/account", {
  description: "The store's last owner is refused with 409.",
  responses: accountDeleted,
  errors: [401, 409, 419],
});

export const deleteAccountById = route.delete("/api/users/{id}", {
  description: "As DELETE /api/user/account. The id must be one's own.",
  params: ownId,
  responses: accountDeleted,
  errors: [401, 403, 409, 419, 422],
});

export const downloadUserData = route.get("/api/user/data", {
  responses: {
    200: jsonReply("All that the store keeps about the user, as a file.", z.record(z.string(), z.unknown())),
  },
  errors: [401],
});

export const forgotPassword = route.post("/api/forgot-password", {
  body: z.object({ email }),
  responses: { 200: jsonReply("The same reply whether or not the address has an account.", messageBody) },
  errors: [429],
});

export const checkResetLink = route.get("/api/reset-password/{token}", {
  description: "Asking does not spend the link.",
  params: linkParams,
  responses: { 200: jsonReply("The account that the link opens.", resetLink) },
  errors: [404, 422],
});

export const resetPassword = route.post("/api/reset-password", {
  body: passwordReset,
  responses: { 200: jsonReply("Changed. All the user's sessions have ended.", messageBody) },
});

const courierLink = z.object({ id: z.int(), name: z.string() });
export type CourierLink = z.infer<typeof courierLink>;

export const checkCourierLink = route.get("/api/courier-links/{token}", {
  description: "Asking does not spend the link.",
  params: linkParams,
  responses: { 200: jsonReply("The courier that the link logs in.", courierLink) },
  errors: [404, 422],
});

export const logInByLink = route.post("/api/courier-links/{token}", {
  description:
    "As a login, for a courier with no email. It works in one browser, where it is safe to repeat.",
  params: linkParams,
  responses: { 200: jsonReply("Logged in.", userReply) },
  errors: [404, 419, 422],
});

export const requestEmailConfirmation = route.post("/api/user/email-confirmation", {
  description: "Mails another link that confirms the account's email.",
  responses: { 200: jsonReply("Asked for.", messageBody) },
  errors: [401, 403, 409, 419, 429],
});

export const checkConfirmationLink = route.get("/api/confirm-email/{token}", {
  description: "Asking confirms nothing.",
  params: linkParams,
  responses: { 200: jsonReply("The account that the link is for.", confirmationLink) },
  errors: [404, 422],
});

export const confirmEmail = route.post("/api/confirm-email", {
  description: "Needs the account's session, a browser that has had one, or its password. Safe to repeat.",
  body: emailConfirmation,
  responses: { 200: jsonReply("Confirmed.", messageBody) },
  errors: [404, 429],
});

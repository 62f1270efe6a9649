import { createRoute, z } from "@hono/zod-openapi";
import {
  MAX_ADDRESS_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
} from "#domain/store/limits.ts";
import { ROLES } from "#domain/store/roles.ts";
import { errorReplies, jsonBody, jsonReply, messageBody, writeErrors } from "./envelopes.ts";
import { fieldMessages } from "./field-messages.ts";
import { anyPhone, email, id, line, optional, text } from "./fields.ts";

const tags = ["Accounts"];

export const user = z
  .object({
    id: z.int(),
    name: z.string(),
    last_name: z.string().nullable(),
    email: z.string(),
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
  remember: optional(z.boolean()).openapi({ description: "Keeps the session after the browser closes." }),
});
export type Credentials = z.infer<typeof credentials>;

/** Left out, it stays as it is. Empty or null, it is cleared. */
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
  email: email
    .optional()
    .openapi({ description: "Cannot be changed. Any other than the account's is refused." }),
});
export type ProfileInput = z.infer<typeof profileInput>;

const passwordChange = withNewPassword({ current_password: password });
export type PasswordChange = z.infer<typeof passwordChange>;

const passwordReset = withNewPassword({
  token: text(100),
  keep_data: optional(z.boolean()).openapi({
    description:
      "Whether an account whose email was never confirmed keeps what it has saved. The link's own call gives the default.",
  }),
});
export type PasswordReset = z.infer<typeof passwordReset>;

const resetLink = z.object({
  email: z.string(),
  keep_data: z
    .boolean()
    .nullable()
    .openapi({ description: "Its default in this browser. Null when the account always keeps its data." }),
});
export type ResetLink = z.infer<typeof resetLink>;

const confirmationLink = z.object({
  email: z.string(),
  is_confirmed: z.boolean(),
  needs_password: z
    .boolean()
    .openapi({ description: "This browser has not shown that the account is its own." }),
});
export type ConfirmationLink = z.infer<typeof confirmationLink>;

const emailConfirmation = z.object({ token: text(100), password: optional(password) });
export type EmailConfirmation = z.infer<typeof emailConfirmation>;

export const register = createRoute({
  method: "post",
  path: "/api/register",
  tags,
  description: "Creates an account, and mails a link that confirms its email. It does not log in.",
  request: { body: jsonBody(registration) },
  responses: { 201: jsonReply("The new account.", userReply), ...writeErrors, ...errorReplies(429) },
});

export const login = createRoute({
  method: "post",
  path: "/api/login",
  tags,
  description: "Starts a session, renews the XSRF-TOKEN cookie and unites the guest's cart with the user's.",
  request: { body: jsonBody(credentials) },
  responses: { 200: jsonReply("Logged in.", userReply), ...writeErrors, ...errorReplies(400, 429) },
});

export const logout = createRoute({
  method: "post",
  path: "/api/logout",
  tags,
  description: "Safe to repeat.",
  responses: { 200: jsonReply("Logged out.", messageBody), ...errorReplies(419) },
});

export const showUser = createRoute({
  method: "get",
  path: "/api/user",
  tags,
  responses: { 200: jsonReply("Who is logged in.", user), ...errorReplies(401) },
});

export const showSession = createRoute({
  method: "get",
  path: "/api/session",
  tags,
  description: "As GET /api/user, but being a guest is not an error.",
  responses: {
    200: jsonReply("Who is logged in, if anyone.", z.object({ user: z.union([user, z.null()]) })),
  },
});

export const updateProfile = createRoute({
  method: "put",
  path: "/api/user/profile",
  tags,
  description: "A field that is left out stays as it is. An empty one is cleared.",
  request: { body: jsonBody(profileInput) },
  responses: { 200: jsonReply("The updated account.", userReply), ...writeErrors, ...errorReplies(401) },
});

const ownId = z.object({ id });

const passwordChanged = {
  200: jsonReply("Changed. The user's other sessions have ended.", messageBody),
  ...writeErrors,
  ...errorReplies(401, 429),
};

export const changePassword = createRoute({
  method: "put",
  path: "/api/user/password",
  tags,
  request: { body: jsonBody(passwordChange) },
  responses: passwordChanged,
});

export const changePasswordById = createRoute({
  method: "patch",
  path: "/api/users/{id}/password",
  tags,
  description: "As PUT /api/user/password. The id must be one's own.",
  request: { params: ownId, body: jsonBody(passwordChange) },
  responses: { ...passwordChanged, ...errorReplies(403) },
});

const accountDeleted = { 200: jsonReply("Deleted.", messageBody), ...errorReplies(401, 409, 419) };

export const deleteAccount = createRoute({
  method: "delete",
  path: "/api/user/account",
  tags,
  description: "The store's last owner is refused with 409.",
  responses: accountDeleted,
});

export const deleteAccountById = createRoute({
  method: "delete",
  path: "/api/users/{id}",
  tags,
  description: "As DELETE /api/user/account. The id must be one's own.",
  request: { params: ownId },
  responses: { ...accountDeleted, ...errorReplies(403, 422) },
});

export const downloadUserData = createRoute({
  method: "get",
  path: "/api/user/data",
  tags,
  responses: {
    200: jsonReply("All that the store keeps about the user, as a file.", z.record(z.string(), z.unknown())),
    ...errorReplies(401),
  },
});

export const forgotPassword = createRoute({
  method: "post",
  path: "/api/forgot-password",
  tags,
  request: { body: jsonBody(z.object({ email })) },
  responses: {
    200: jsonReply("The same reply whether or not the address has an account.", messageBody),
    ...writeErrors,
    ...errorReplies(429),
  },
});

export const checkResetLink = createRoute({
  method: "get",
  path: "/api/reset-password/{token}",
  tags,
  description: "Asking does not spend the link.",
  request: { params: z.object({ token: text(100) }) },
  responses: {
    200: jsonReply("The account that the link opens.", resetLink),
    ...errorReplies(404, 422),
  },
});

export const resetPassword = createRoute({
  method: "post",
  path: "/api/reset-password",
  tags,
  request: { body: jsonBody(passwordReset) },
  responses: { 200: jsonReply("Changed. All the user's sessions have ended.", messageBody), ...writeErrors },
});

export const requestEmailConfirmation = createRoute({
  method: "post",
  path: "/api/user/email-confirmation",
  tags,
  description: "Mails another link that confirms the account's email.",
  responses: { 200: jsonReply("Asked for.", messageBody), ...errorReplies(401, 409, 419, 429) },
});

export const checkConfirmationLink = createRoute({
  method: "get",
  path: "/api/confirm-email/{token}",
  tags,
  description: "Asking confirms nothing.",
  request: { params: z.object({ token: text(100) }) },
  responses: {
    200: jsonReply("The account that the link is for.", confirmationLink),
    ...errorReplies(404, 422),
  },
});

export const confirmEmail = createRoute({
  method: "post",
  path: "/api/confirm-email",
  tags,
  description: "Needs the account's session, a browser that has had one, or its password. Safe to repeat.",
  request: { body: jsonBody(emailConfirmation) },
  responses: { 200: jsonReply("Confirmed.", messageBody), ...writeErrors, ...errorReplies(404, 429) },
});

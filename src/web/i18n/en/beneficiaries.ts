import type { Texts } from "../texts.ts";

export const beneficiaries: Texts["beneficiaries"] = {
  signIn: "Log in",
  signInWhy: "to use your saved details.",
  me: "I receive it myself",
  chosen: (name) => `Recipient: ${name}`,
  orChoose: "Or choose someone else:",
  add: "Add beneficiary",
  editTitle: "Edit beneficiary",
  edit: "Edit",
  deleteTitle: "Delete beneficiary",
  delete: "Delete",
  confirmDelete: (name) => `Delete ${name}? Your orders do not change.`,
  created: "Beneficiary created",
  updated: "Beneficiary updated",
  deleted: "Beneficiary deleted",
  createError: "Failed to create the beneficiary. Please try again.",
  updateError: "Failed to update the beneficiary. Please try again.",
  deleteError: "Failed to delete the beneficiary. Please try again.",
};

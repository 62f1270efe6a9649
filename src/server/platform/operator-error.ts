/** A fault that whoever runs the store can mend. It is printed as one plain message, with no stack trace. */
export class OperatorError extends Error {}

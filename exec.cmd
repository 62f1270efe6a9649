@rem The npm scripts start with "exec" so that signals reach the store. Windows has no such command.
@%*

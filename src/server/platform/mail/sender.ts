/** The owner's mail account. `SMTP_URL` wins over it. */
export interface MailAccount {
  host: string;
  port: number;
  user: string | null;
  /** Never leaves the server. */
  password: string | null;
  from: string;
  /** For a server that offers no encryption. */
  allowsPlainText: boolean;
}

/** What mail needs of the store's settings. */
export interface Sender {
  name: string;
  email: string | null;
  accentColor: string;
  isDemo: boolean;
  mailAccount: MailAccount | null;
}

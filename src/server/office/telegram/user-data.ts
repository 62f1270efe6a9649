import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { dropChats, findChat } from "./chats.ts";

export const telegramData: UserDataPart = {
  name: "telegram",
  async collect(db, user) {
    const chat = await findChat(db, user.id);
    return chat?.chatId ? { chat_id: chat.chatId, name: chat.title } : undefined;
  },
  async erase(tx, user) {
    await dropChats(tx, user.id);
  },
};

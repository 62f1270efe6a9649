export const outbox = {
  title: "Pedido sin enviar",
  unconfirmedTitle: "Pedido sin confirmar",
  waiting:
    "Tienes un pedido sin enviar. Saldrá cuando vuelva la conexión, si la tienda está abierta en este navegador.",
  needsYou: "Tu pedido no se ha enviado: necesita tu respuesta.",
  look: "Ver el pedido",
  willGo: "Guardamos tu pedido en este dispositivo y lo enviaremos en cuanto haya conexión.",
  unanswered:
    "Aún no sabemos si el pedido llegó. Lo comprobaremos en cuanto haya conexión; nunca se duplica.",
  keepOpen: "Para que salga, la tienda tiene que estar abierta en este navegador.",
  stillWanted: "Este pedido lleva tiempo esperando. ¿Todavía lo quieres?",
  since: "En espera desde",
  confirm: (total: string): string => `Confirmar por ${total}`,
  edit: "Cambiar el pedido",
  withdraw: "Retirar el pedido",
  askWithdraw: "¿Retirar el pedido?",
  whatWithdraws: "No lo enviaremos a la tienda. Conservamos tu carrito y lo que escribiste.",
  yesWithdraw: "Sí, retirarlo",
  keep: "No, dejarlo",
  withdrawing: "No lo enviaremos más. Falta comprobar, con conexión, que el pedido no había llegado.",
  withdrawn: "Retiraste el pedido: no se hizo. Conservamos tu carrito y lo que escribiste.",
  sent: "Tu pedido ya llegó a la tienda.",
  tooLate: "No se pudo retirar: el pedido ya había llegado a la tienda.",
  held: "Hay un pedido sin enviar de una sesión que terminó. Entra con esa cuenta para seguir; con otra, se borra.",
  logOutUnsure:
    "Aún no sabemos si tu pedido llegó. Si cierras la sesión no lo enviaremos más, pero si ya llegó sigue en pie: lo verás en «Tus pedidos». ¿Cerrarla?",
  logOutAnyway: "Tienes un pedido sin enviar. Si cierras la sesión, se borra de este dispositivo. ¿Cerrarla?",
};

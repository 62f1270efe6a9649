import { ORDER_PICTURE_DAYS, UNPAID_TRANSFER_PICTURE_DAYS } from "#domain/store/limits.ts";
import { contactSection, type PageWriter, section } from "./page-text.ts";

export const privacyPolicy: PageWriter = {
  es: (store) => ({
    title: "Política de privacidad",
    summary: `Qué datos guarda ${store.name}, para qué los usa y qué puedes hacer con ellos.`,
    isNumbered: true,
    sections: [
      section(
        "Qué datos guardamos",
        "Cuando compras: tu nombre, teléfono, correo y dirección, lo que pediste y cómo lo pagaste, con la foto del comprobante si la envías. De quien recibe: su nombre, teléfono, correo, carné de identidad y dirección. Danos los datos de otra persona solo si ella está de acuerdo.",
        "De una entrega podemos guardar el nombre de quien la recibió y una foto. Si avisas de un problema, guardamos lo que escribas y tus fotos. De ninguna foto guardamos dónde se tomó.",
        "Si pides por chat o en el mostrador, guardamos con el pedido los datos que nos des. Reunimos tus pedidos por tu teléfono, y podemos añadir una nota para atenderte mejor.",
        "Si los usas, guardamos también tu cuenta, tus beneficiarios, tu carrito, tus favoritos, tus valoraciones y los avisos por correo que pidas. Si envías tu carrito con un enlace, guardamos los datos que incluyas hasta que venza o lo anules. Si alguien lo pide, guardamos 30 días qué se pidió y tu correo, para avisarte. Tu contraseña se guarda de forma que nadie puede leerla.",
      ),
      section(
        "Para qué los usamos",
        "Para cobrar y entregar tus pedidos, avisarte de su estado y atenderte. Solo te mandamos ofertas si te suscribes y lo confirmas, y cada uno de esos correos trae un enlace para darte de baja.",
      ),
      section(
        "Quién los ve",
        "El personal de la tienda, quien hace la entrega, el servicio que lleva nuestros correos y, si pagas en línea, la pasarela que elijas. No vendemos tus datos, y solo los damos a una autoridad cuando la ley lo exige.",
        "La foto de un comprobante solo la ve el personal de la tienda: ni el mensajero ni quien tenga el enlace del pedido. Las fotos de la entrega y de un problema las ven el personal y quien tenga ese enlace.",
        "Las valoraciones que escribas son públicas. Quien tenga el enlace privado de un pedido puede verlo: compártelo solo con gente de confianza.",
      ),
      section(
        "Cookies",
        "Usamos cookies y el almacenamiento de tu navegador solo para que la tienda funcione: sesión, carrito, favoritos, idioma, moneda, lugar de entrega y formularios. No hay rastreadores ni publicidad de terceros.",
      ),
      section(
        "Cuánto tiempo los guardamos",
        "Si eliminas tu cuenta, la borramos junto con tus beneficiarios. Los pedidos cerrados quedan como registro de ventas, sin datos personales; uno en curso los conserva hasta que se entrega o se cancela. Las copias de seguridad anteriores los conservan hasta que se sustituyen.",
        `Las fotos de un pedido se borran con sus datos personales, o ${ORDER_PICTURE_DAYS} días después de cerrarse si no queda un problema ni un pago por resolver. Si se cancela sin pagar, a los ${UNPAID_TRANSFER_PICTURE_DAYS} días.`,
        "Si compraste sin cuenta, los datos quedan con el pedido. Cuando se entregue o se cancele puedes borrarlos desde su enlace, o pedirnos que lo hagamos. Si confirmas ese mismo correo en una cuenta, el pedido pasa a ella.",
      ),
      section(
        "Tus derechos",
        "La Ley 149/2022, de Protección de Datos Personales, te da derecho a acceder a tus datos, corregirlos, actualizarlos, cancelarlos y oponerte a su uso o divulgación. En tu perfil puedes descargar tus datos y eliminar tu cuenta. Para lo demás, pídenoslo: respondemos en un plazo de 10 días.",
      ),
      section(
        "Menores",
        "Esta tienda no es para menores de 13 años y no recogemos sus datos a sabiendas. Si crees que un menor nos dio los suyos, avísanos y los borramos.",
      ),
      contactSection(
        store,
        "es",
        "Responsable y contacto",
        `${store.name} responde por tus datos. Si esta política cambia, lo verás en esta página.`,
      ),
    ],
  }),
  en: (store) => ({
    title: "Privacy policy",
    summary: `What data ${store.name} keeps, what it is for, and what you can do about it.`,
    isNumbered: true,
    sections: [
      section(
        "What we keep",
        "When you buy: your name, phone, email and address, what you ordered and how you paid, with the picture of the receipt if you send one. Of the recipient: their name, phone, email, identity number and address. Give us someone else's details only if they agree.",
        "Of a delivery we may keep the name of who received it, and a photo. If you report a problem, we keep what you write and your photos. We never keep where a photo was taken.",
        "If you order by chat or at the counter, we keep the details that you give us with the order. We group your orders by your phone, and may add a note to serve you better.",
        "If you use them, we also keep your account, beneficiaries, cart, wishlist, ratings and the mail alerts that you ask for. If you send your cart as a link, we keep the details that you include until it expires or you withdraw it. If someone orders it, we keep what was ordered and your email for 30 days, to let you know. Your password is stored in a form that nobody can read.",
      ),
      section(
        "What we use it for",
        "To charge for and deliver your orders, tell you how they are going, and help you. We send offers only if you subscribe and confirm it, and each of those mails has a link to unsubscribe.",
      ),
      section(
        "Who sees it",
        "The store's staff, whoever makes the delivery, the service that carries our mail and, if you pay online, the gateway that you choose. We do not sell your data, and give it to an authority only when the law requires it.",
        "Only the store's staff see the picture of a receipt: not the courier, nor whoever has the order's link. The photos of a delivery or of a problem are seen by the staff and by whoever has that link.",
        "Ratings that you write are public. Anyone who has an order's private link can see the order, so share it only with people you trust.",
      ),
      section(
        "Cookies",
        "We use cookies and your browser's storage only to make the store work: session, cart, wishlist, language, currency, place of delivery and forms. There are no third-party trackers or advertising.",
      ),
      section(
        "How long we keep it",
        "If you delete your account, we erase it along with your beneficiaries. Closed orders stay as sales records, without personal details; an open one keeps them until it is delivered or cancelled. Earlier backups hold them until they are replaced.",
        `An order's pictures are erased with its personal details, or ${ORDER_PICTURE_DAYS} days after it closes if no problem or payment is unsettled. If it is cancelled unpaid, they go after ${UNPAID_TRANSFER_PICTURE_DAYS} days.`,
        "If you bought without an account, the details stay with the order. Once it is delivered or cancelled you can erase them from its link, or ask us to. If you confirm that same email in an account, the order joins it.",
      ),
      section(
        "Your rights",
        "Cuba's personal data law, Ley 149/2022, gives you the right to see, correct, update and erase your data, and to object to its use or disclosure. In your profile you can download your data and delete your account. For anything else, ask us: we answer within 10 days.",
      ),
      section(
        "Children",
        "This store is not for children under 13, and we do not knowingly collect their data. If you think a child has given us theirs, tell us and we will erase it.",
      ),
      contactSection(
        store,
        "en",
        "Who is responsible",
        `${store.name} is responsible for your data. If this policy changes, you will see it on this page.`,
      ),
    ],
  }),
};

import type { LabelledQueries } from "./accuracy.ts";

/** Model-labelled, and written before the engine, which was first run on them when it was finished. */
export const CORNER_SHOP_QUERIES: LabelledQueries = {
  found: {
    "accents, case and order": `jamón>JAMON; pañales>PANALES; añejo ron>RON; orégano>OREGANO; termómetro>TERMOMETRO;
      oliva aceite>OLIVA; condensada nestlé>CONDENSADA; vitamina c>VITAMINA C; blanca pintura>PINTURA`,
    prefixes:
      "ibupro>IBUPROFENO; destorn>DESTORNILLADOR; mayo>MAYONESA; desod>DESODORANTE; leche evap>EVAPORADA; amoxi>AMOXI",
    "plurals, gender and diminutives": `arroces>ARROZ; tornillo>TORNILLOS; cervezas>CERVEZA; azucar moreno>MORENA;
      galleticas>GALLETAS; cervecita>CERVEZA; jamoncito>JAMON; interruptores>INTERRUPTOR; sopita>SOPA; toallas humedas>TOALLITAS`,
    "joined or split": `cocacola>COCA COLA; toma corriente>TOMACORRIENTE; corta uñas>CORTAUNAS; micro ondas>MICROONDAS;
      redbull>RED BULL; vinoseco>VINO SECO; lava vajillas>LAVAVAJILLAS; quesocrema>QUESO CREMA; llavedepaso>LLAVE DE PASO`,
    sizes: `coca cola 2 litros>COLA 2L; agua medio litro>500ML; agua 5 l>MINERAL 5L; ibuprofeno 800 mg>800MG;
      llave de paso ½>PASO 1/2; refresco 1.5l>REFRESCO; arroz 2 kilos>LARGO 2KG; lentejas 3 kg>LENTEJAS; bombillo 15 w>15W`,
    typos: `martilo>MARTILLO; paracetamlo>PARACETAMOL; garbanzps>GARBANZOS; mayonessa>MAYONESA; candsdo>CANDADO;
      lavadroa>LAVADORA; mangera>MANGUERA; pintrua>PINTURA; chorzo>CHORIZO; aspirna>ASPIRINA; vinagte>VINAGRE`,
    "by ear": `serbesa>CERVEZA; choriso>CHORIZO; amburguesa>HAMBURGUESA; tornillos>TORNILLOS; yabe de paso>LLAVE; alcol>ALCOHOL;
      jelatina>GELATINA; calabasa>CALABAZA; candao>CANDADO; maltillo>MARTILLO; mostasa>MOSTAZA; abena>AVENA; champu>SHAMPOO;
      cachu>KETCHUP; guisqui>WHISKY; beicon>BACON; mosarela>MOZZARELLA; espaguetis>SPAGHETTI; lebadura>LEVADURA; semento>CEMENTO`,
    synonyms: `fruta bomba>PAPAYA; culeros>PANALES; puerco>CERDO; jugo de naranja>ZUMO; cloro>LEJIA; perritos>SALCHICHAS;
      intimas>COMPRESAS; batidora>LICUADORA; split>AIRE; turbina>BOMBA DE AGUA; pasta de dientes>CREMA DENTAL; col>REPOLLO;
      picadillo>MOLIDA; sorbetos>WAFER; pilas>BATERIAS; beer>CERVEZA; duralgina>DIPIRONA; planta>GENERADOR`,
    "several at once": `lomo de puelco>LOMO; papel sanitaro>HIGIENICO; vatidora>LICUADORA; aseite de oliba 500ml>OLIVA;
      kiero serveza bucanero>BUCANERO; pechugas de poyo 2kg>PECHUGA; javon de labar>JABON DE LAVAR; frutavomba>PAPAYA`,
    filler: `quiero una lata de sardinas>SARDINAS; un pomo de mayonesa>MAYONESA; tienen algo para la tos>JARABE;
      necesito un martillo por favor>MARTILLO; una botella de ron>RON; dos paquetes de cafe>CAFE`,
    "what it is": `leche>NIDO; aceite>ACEITE DE SOYA; chocolate>CHOCOLATE CON; pollo>POLLO ENTERO; sal>SAL YODADA; papa>PAPA 10LB;
      agua>AGUA MINERAL; guayaba>GUAYABAS; hamburguesa>HAMBURGUESAS DE RES`,
  },
  absent: {
    nonsense: "qwrtp; zzzzzz; lkjhg; blorfo; xkcd 500g; mnbvc poiu",
    "not sold": `cereza; televisor; zapatos; colchon; tomillo; bicicleta; camarones; miel; pasas; cama; salsa china; maleta;
      leche de cabra; cuaderno; cortina; vela; pila de cocina; tinte; manta; broca`,
  },
};

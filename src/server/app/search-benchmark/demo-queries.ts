import type { LabelledQueries } from "./accuracy.ts";

/** Model-labelled. */
export const DEMO_QUERIES: LabelledQueries = {
  found: {
    "accents and case": `cafe>Café; AZUCAR>Azúcar; higado>Hígado; atun>Atún; pina>Piña, 1; mani>Maní; JABON>Jabón; champu>Champú;
      sarten>Sartén; te verde>Té; maiz>Maíz; aji>Ají; melon>Melón; árroz>Arroz; pure>Puré; CERVEZA>Cerveza`,
    "word order": `blanco arroz>Arroz; polvo leche>Leche en polvo; negros frijoles>Frijoles negros; res higado>Hígado;
      mango jugo>Jugo de mango; dientes pasta>Pasta; recargable ventilador>Ventilador; trigo harina>Harina de trigo;
      fresa yogur>Yogur de fresa; aseo combo>Combo de aseo`,
    prefixes: `frij>Frijoles; deter>Detergente; mante>Mantequilla; espag>Espaguetis; venti>Ventilador; leche cond>condensada;
      zanah>Zanahorias; choco>Chocolate; aceitu>Aceitunas; cama ro>Camarones; frijoles col>colorados; lint>Linterna;
      agua nat>Agua; gall>Galletas; leche con>condensada`,
    "plurals and gender": `arroces>Arroz; frijol negro>Frijoles negros; huevo>huevos; limon>Limones; jabones>Jabón; panes>Pan de;
      camaron>Camarones; ajies>Ají; azucar blanco>Azúcar; vela blanca>Velas; atunes>Atún; maices>Maíz; quesos>Queso;
      frijoles negras>Frijoles negros; leche entero>Leche entera; sartenes>Sartén`,
    diminutives: `cafecito>Café; galleticas>Galletas; pancito>Pan de; quesito>Queso; lechita>Leche; jaboncito>Jabón;
      tomaticos>Tomates; huevitos>huevos; pollito>Muslos; jugo de manzana>Juguitos; arrocito>Arroz; velitas>Velas`,
    "joined or split": `lecheenpolvo>Leche en polvo; pastadedientes>Pasta; papelsanitario>Papel; mante quilla>Mantequilla;
      anti adherente>Sartén; gira sol>girasol; cumple años>cumpleaños; arrozblanco>Arroz; agua cate>Aguacates; hotdog>Perritos;
      de tergente>Detergente; icecream>Helado; tooth paste>Pasta; cafemolido>Café; water melon>Melón`,
    sizes: `arroz 1kg>Arroz; arroz 1 kilo>Arroz; 1 kg azucar>Azúcar; espaguetis 500g>Espaguetis; sal ½ kg>Sal fina;
      refresco 1,5 l>Refresco; frijoles 2 libras>Frijoles; leche 1 litro>Leche entera; leche 1000g>Leche en polvo;
      arroz 5 kg>Arroz; aceite 900ml>Aceite de; medio kilo de espaguetis>Espaguetis; 30 huevos>huevos; pollo 10lb>Muslos;
      agua 5l>Agua; cafe 1/4 kg>Café; malta 6x355ml>Malta; detergente 750 ml>de fregar`,
    typos: `arrzo>Arroz; aceiet>Aceite de; detergnete>Detergente; lehce>Leche; frijles>Frijoles; azucsr>Azúcar; mantequila>Mantequilla;
      pollp>Muslos; qeuso>Queso; cebolal>Cebolla; galeltas>Galletas; ventiladro>Ventilador; tomste>Tomates; chocolte>Chocolate;
      refrsco>Refresco; huevps>huevos; linterma>Linterna; cafw>Café; aguacatte>Aguacates; scoba>Escoba`,
    "by ear": `aros>Arroz; arro>Arroz; asucar>Azúcar; aseite>Aceite de; seboya>Cebolla; poyo>Muslos; uevos>huevos; guevo>huevos;
      webos>huevos; frigoles>Frijoles; javon>Jabón; keso>Queso; arina>Harina; elado>Helado; sanaoria>Zanahorias; puelco>puerco;
      pescao>Pescado; pecao>Pescado; asucal>Azúcar; deterjente>Detergente; bentilador>Ventilador; picadiyo>Picadillo;
      frijole colorao>colorados; mansana>Manzanas; igado>Hígado; epagueti>Espaguetis; voniato>Boniato; llogur>Yogur; serveza>Cerveza`,
    loans: `bacon>Beicon; beikon>Beicon; shampoo>Champú; quey>Cake; keik>Cake; spaguetti>Espaguetis; yogurt>Yogur; biste>Bistec;
      jot dog>Perritos; pamper>Culeros; queso guda>gouda`,
    synonyms: `cerdo>puerco; pañales>Culeros; papel higienico>Papel; zumo de piña>Jugo de piña; salchichas>Perritos; patatas>Papas;
      sandia>Melón; guineo>Plátano; cacahuete>Maní; carne molida>Picadillo; gaseosa>Refresco; bombilla>Bombillo; fab>Detergente;
      pasta dental>Pasta; batata>Boniato; tarta>Cake; baterias>Pilas; frijoles rojos>colorados; carne de cerdo>puerco`,
    English: `rice>Arroz; black beans>Frijoles negros; eggs>huevos; milk>Leche entera; chicken>Muslos; coffee>Café; soap>Jabón;
      toilet paper>Papel; battery>Pilas; potato>Papas; cheese>Queso; olive>Aceitunas; cooking oil>Aceite de`,
    "several at once": `aros blanko 1kg>Arroz; leche en polbo 1 kilo>Leche en polvo; bisteses de serdo>Bistec; salchichas de poyo>Perritos;
      papel ijienico>Papel; sumo de mango 1l>Jugo de mango; kiero frigoles negro>Frijoles negros; panales desechavles>Culeros;
      aseite jirasol>Aceite de; pierna de celdo 10 libras>Pierna; papelhigienico>Papel; cafesito molio>Café;
      deterjnete en polbo>Detergente en; bombiyos recargavles>Bombillo; aseitu>Aceitunas`,
    SKUs: "DES-001>Arroz; des001>Arroz; lac 002>Leche en polvo; HOG-007>Sartén; car-010>Camarones; com-007>apagón",
    filler: `quiero arroz>Arroz; un pomo de aceite>Aceite de; necesito leche en polvo por favor>Leche en polvo; una lata de atun>Atún;
      tienen cafe?>Café; un paquete de galletas>Galletas; dos libras de tomate>Tomates; hay pollo>Muslos; precio del azucar>Azúcar;
      i need some rice>Arroz; una barra de pan>Pan de; jabon barato>Jabón`,
    "what it is": `leche>Leche entera; piña>Piña, 1; mango>Mangos; aceite>Aceite de; tomate>Tomates; coco>Coco seco; agua>Agua natural;
      chocolate>Chocolate en polvo; manzana>Manzanas; pan>Pan de flauta; sal>Sal fina; papa>Papas`,
  },
  absent: {
    nonsense: `asdfgh; qwerty; zzzz; xyzzy; jjjkkk; lorem ipsum; wxyz 1kg; ñlkj; aaaaaa; 98765432; ppqq rrss; fghj; blablabla;
      trompiflor; ZZZ-999`,
    "not sold": `ron; col; papaya; vodka; jamon; televisor; lavadora; vino; pavo; lechuga; cama; salsa; pimienta; maleta; sopa;
      aceite de oliva; leche de soya; zapatos; xilofono; pera; cemento; pato; sidra; DES-999; mesa`,
  },
};

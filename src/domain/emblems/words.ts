/**
 * Each drawing of `public/placeholder.svg`, with the Spanish and English words that call for it: folded, in the
 * singular, and with `_` between those of a phrase.
 */
export const EMBLEM_WORDS = {
  pantry: `despensa alimento abarrote vivere bodega mandado harina azucar edulcorante sal cereal avena maicena
    levadura pantry grocery groceries food flour sugar salt oat baking`,
  rice: "arroz arroces rice",
  beans: "grano frijol legumbre garbanzo lenteja chicharo judia alubia bean grain legume lentil chickpea",
  pasta: "pasta espagueti spaghetti fideo macarron codito tallarin noodle macaroni",
  oil: "aceite vinagre manteca grasa vino_seco oil vinegar",
  can: "conserva enlatado lateria sopa caldo gazpacho pate pure pasta_de_tomate canned tinned soup broth",
  jar: `salsa mayonesa ketchup catsup mostaza mermelada miel especia condimento sazon sazonador aderezo aceituna
    encurtido comino oregano pimienta sauce mayonnaise mustard jam honey spice condiment seasoning pickle`,
  meat: `carne carnico carniceria cerdo puerco res vacuno ternera cordero carnero conejo picadillo hamburguesa
    bistec lomo chuleta costilla higado meat butcher beef pork lamb steak burger`,
  poultry: "pollo ave pavo muslo pechuga gallina empanado rebozado chicken poultry turkey",
  sausage: `embutido charcuteria jamon jamonada salchicha perrito perro_caliente chorizo mortadela mortadella
    chopped bacon beicon salami fiambre ahumado sausage ham deli hot_dog`,
  fish: `pescado pescaderia marisco atun sardina camaron langosta berberecho mejillon salazon salmon merluza
    del_mar fish seafood tuna shrimp`,
  eggs: "huevo egg",
  milk: "leche lacteo nata milk dairy",
  cheese: "queso mantequilla margarina cheese butter",
  yogurt: "yogur yogurt bifidus natilla flan gelatina postre_de_soja yoghurt pudding",
  bread: "pan panaderia tostada pico bread bakery toast",
  cake: `cake tarta torta pastel pasteleria reposteria dulceria bolleria panetela postre churro panque pastry
    pastries dessert`,
  cookie: "galleta galletica sorbeto tortita cookie biscuit cracker wafer",
  candy: "confitura confiteria dulce golosina caramelo chocolate bombon chicle turron candy candies sweet",
  snack: `snack aperitivo chucheria merienda pelly chicharrita papita patata_frita patatas_fritas papas_fritas
    fruto_seco frutos_secos mani chip crisp nut`,
  frozen: "congelado hielo frozen",
  icecream: "helado ice_cream",
  coffee: "cafe te infusion cacao desayuno coffee tea cocoa breakfast",
  soda: `bebida refresco jugo zumo nectar malta gaseosa tonica isotonico energetico energizante sirope batido
    drink beverage soda juice soft_drink`,
  water: "agua water",
  beer: "cerveza beer",
  wine: `vino licor ron whisky vodka sidra cava sangria bebida_alcoholica bebidas_alcoholicas wine liquor spirit
    rum`,
  fruit: `fruta frutabomba mango pina guayaba naranja limon manzana melon melocoton aguacate papaya fruit apple
    orange pineapple`,
  vegetables: `verdura vegetal hortaliza agro agromercado ensalada lechuga tomate cebolla ajo aji pimiento pepino
    calabaza col zanahoria vegetable produce salad tomato onion`,
  roots: "vianda papa patata boniato malanga yuca name platano potato cassava plantain",
  meal: `pizza comida_preparada comidas_preparadas plato_preparado platos_preparados listo_para_comer elaborado
    precocinado croqueta cena almuerzo buffet meal`,
  combo: "combo cesta canasta modulo regalo bundle basket hamper gift",
  soap: "aseo jabon higiene gel soap toiletries toiletry hygiene",
  lotion: `champu shampoo acondicionador cabello desodorante perfume perfumeria colonia cuidado corporal facial
    afeitado depilacion protector_solar locion deodorant lotion hair skin personal_care shaving`,
  teeth: `dental bucal pasta_dental crema_dental pasta_de_diente cepillo_dental cepillo_de_diente higiene_bucal
    dentifrico toothpaste toothbrush oral_care`,
  makeup:
    "maquillaje cosmetico cosmetica belleza labio labial ojo colorete manicura pincel makeup cosmetic beauty",
  paper: "papel servilleta celulosa almohadilla higiene_intima toilet_paper tissue napkin paper",
  cleaning: `limpieza detergente suavizante lejia cloro lavavajilla lavanderia desinfectante desengrasante
    limpiador limpiacristal limpiahogar estropajo frazada_de_piso insecticida ambientador jabon_de_lavar cleaning
    cleaner detergent laundry bleach`,
  baby: "bebe infantil panal culero toallita biberon canastilla compota baby babies diaper",
  pet: "mascota perro gato pienso pet dog cat",
  pharmacy: `farmacia parafarmacia medicamento medicina salud vitamina suplemento fitoterapia pharmacy medicine
    health vitamin`,
  appliance: `electrodomestico electronica electrico ventilador batidora licuadora refrigerador nevera lavadora
    televisor arrocera olla_arrocera split appliance electronic`,
  home: "hogar menaje cocina utensilio bazar olla sarten vajilla decoracion home household kitchen kitchenware",
  tools: "ferreteria herramienta construccion plomeria hardware tool",
  clothes: "ropa confeccion calzado textil clothes clothing apparel",
};

export type Emblem = keyof typeof EMBLEM_WORDS;

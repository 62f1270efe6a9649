/** Written by `scripts/storefront-files.js`. The development server has only the script. */
declare module "virtual:storefront-files" {
  const files: {
    styles?: { css: string; href: string };
    texts?: { es: string; en: string };
    dataSaverScript: string;
  };
  export default files;
}

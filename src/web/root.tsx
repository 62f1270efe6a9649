import type { ReactNode } from "react";
import { Outlet, Scripts } from "react-router";

export default function Root(): ReactNode {
  return (
    <html lang="es">
      <body>
        <Outlet />
        <Scripts />
      </body>
    </html>
  );
}

export const edition = import.meta.env.VITE_EDITION;

const { NODE_EXTRA_CA_CERTS: _, ...others } = process.env;

/** Extra certificates double the time that Node takes to start, and essaim opens no connection that needs them. */
export const env = others;

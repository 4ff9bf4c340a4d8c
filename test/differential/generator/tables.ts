import { timestampAt } from '../../support/timestamps.js';
import type { Field, FieldType, Relation } from './relation.js';

export const CUSTOMERS = ['ann', 'Bob', 'cho', '민준', '佐藤', 'eve'];
export const CURRENCIES = ['EUR', 'JPY', 'KRW'];
export const STATUSES = ['created', 'paid', 'shipped', '취소'];
export const CATEGORIES = ['books', 'tools', '食品'];
export const PRODUCTS = ['atlas', 'Brush', 'cable', 'drill', '녹차', 'りんご', 'pen'];
export const PAGES = ['/home', '/cart', '/검색', '/help'];
export const REGIONS = ['east', 'west', '関西'];
export const CARRIERS = ['post', 'air', '택배'];

export const TIME_SAMPLES = [180, 300, 600].map((seconds) => `TIMESTAMP '${timestampAt(seconds)}'`);

interface TableColumn extends Field {
  readonly declared: string;
}

export interface Table extends Pick<Relation, 'uniqueKey' | 'punctual'> {
  readonly columns: readonly TableColumn[];
  readonly constraints?: readonly string[];
  /** Where it differs from the table's name. */
  readonly file?: string;
}

function text(name: string, values: readonly string[], traits: Partial<Field> = {}): TableColumn {
  const samples = values.map((value) => `'${value}'`);
  return { name, declared: 'STRING', type: 'string', samples, repeats: true, ...traits };
}

function numeric(name: string, declared: string, type: FieldType, ...samples: string[]): TableColumn {
  return { name, declared, type, samples };
}

function time(name: string, eventTime = true): TableColumn {
  return { name, declared: 'TIMESTAMP(3)', type: 'timestamp', samples: TIME_SAMPLES, eventTime };
}

const orderId = text('order_id', ['o02', 'o05', 'o07'], { domain: 'order' });
const customer = text('customer', CUSTOMERS, { domain: 'customer' });
const currency = text('currency', CURRENCIES, { domain: 'currency' });
const product = text('product', PRODUCTS, { domain: 'product' });
const qty = numeric('qty', 'INT', 'integer', '0', '2', '3', '5');
const rateColumns = [currency, numeric('rate', 'DECIMAL(8, 4)', 'decimal', '0.5', '1', '1.25'), time('update_time')];
const rateWatermark = 'WATERMARK FOR update_time AS update_time';

const DEFINITIONS = {
  events: {
    columns: [orderId, text('status', STATUSES), numeric('amount', 'INT', 'integer', '0', '200', '500'), time('ts')],
    constraints: ['WATERMARK FOR ts AS ts'],
  },
  sales: {
    columns: [
      text('sale_id', ['s03', 's10', 's21'], { repeats: false }),
      text('category', CATEGORIES),
      product,
      qty,
      numeric('price', 'DECIMAL(10, 2)', 'decimal', '5', '9.99', '20.50'),
      time('ts', false),
    ],
    uniqueKey: ['sale_id'],
  },
  orders: {
    columns: [
      { ...orderId, repeats: false },
      customer,
      currency,
      numeric('amount', 'DECIMAL(10, 2)', 'decimal', '10', '25.5', '50.00'),
      qty,
      { name: 'gift', declared: 'BOOLEAN', type: 'boolean', samples: ['TRUE', 'FALSE'] },
      time('order_time'),
    ],
    constraints: ["WATERMARK FOR order_time AS order_time - INTERVAL '5' SECOND"],
    uniqueKey: ['order_id'],
    punctual: true,
  },
  clicks: {
    columns: [
      customer,
      text('page', PAGES),
      numeric('dwell', 'BIGINT', 'integer', '0', '1000', '3000'),
      numeric('score', 'DOUBLE', 'double', '0', '1.5', '3'),
      time('ts'),
    ],
    constraints: ["WATERMARK FOR ts AS ts - INTERVAL '30' SECOND"],
  },
  shipments: {
    columns: [orderId, text('carrier', CARRIERS), numeric('weight', 'INT', 'integer', '2', '5'), time('ship_time')],
    constraints: ["WATERMARK FOR ship_time AS ship_time - INTERVAL '1' SECOND"],
    punctual: true,
  },
  rates: { columns: rateColumns, constraints: [rateWatermark], punctual: true },
  rate_versions: {
    columns: rateColumns,
    constraints: [rateWatermark, 'PRIMARY KEY (currency) NOT ENFORCED'],
    file: 'rates',
    punctual: true,
  },
  customers: {
    columns: [customer, text('region', REGIONS), numeric('tier', 'INT', 'integer', '1', '2')],
    uniqueKey: ['customer'],
  },
  products: {
    columns: [product, text('maker', ['acme', '大和']), numeric('cost', 'DECIMAL(6, 2)', 'decimal', '3', '7.5')],
    uniqueKey: ['product'],
  },
} satisfies Record<string, Table>;

export type TableName = keyof typeof DEFINITIONS;
export const TABLES: Readonly<Record<TableName, Table>> = DEFINITIONS;

export function createTable(name: TableName, dataFolder: string): string {
  const { columns, constraints = [], file = name } = TABLES[name];
  const elements = [...columns.map((column) => `${column.name} ${column.declared}`), ...constraints];
  const options = `'connector' = 'filesystem', 'path' = '${dataFolder}/${file}.csv', 'format' = 'csv'`;
  return `CREATE TABLE ${name} (${elements.join(', ')})\nWITH (${options}, 'csv.null-literal' = '');`;
}

import { expose } from "comlink";
import { encodingInWorker } from "../import/encoding-client.ts";
import { InboxService } from "./service.ts";

expose(new InboxService(encodingInWorker));

import { expose } from "comlink";
import { InboxService } from "./service.ts";

expose(new InboxService());

import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { Payload } from '../payload.ts';
import { InProject } from '../projects/project.ts';

@ObjectType(doc('A browser or phone on which a member takes pages.'))
class PagingDevice {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('`push` or `sms`.'))
  channel!: string;

  @Field(() => String, doc("A browser's name, or a phone's number."))
  name!: string;

  @Field(() => String, optional('Why no page gets to it.'))
  problem!: string | null;
}

@ObjectType(doc('How the signed-in member is paged in one project.'))
export class Paging {
  @Field(() => [PagingDevice], doc('Their browsers and their phone, oldest first.'))
  devices!: PagingDevice[];

  @Field(() => [String], doc('The names of the destinations that page them.'))
  destinations!: string[];

  @Field(() => String, optional('The key with which a browser subscribes. Null while web push is off.'))
  pushKey!: string | null;

  @Field(() => Boolean, doc('Whether the project can send text messages.'))
  hasSms!: boolean;
}

@InputType(doc("A browser's push subscription."))
export class PagingBrowserAddInput extends InProject {
  @Field(() => String, doc('What to call the browser.'))
  name!: string;

  @Field(() => String, doc("The subscription's endpoint."))
  endpoint!: string;

  @Field(() => String, doc('Its public key, in base64url.'))
  p256dh!: string;

  @Field(() => String, doc('Its secret, in base64url.'))
  auth!: string;

  @Field(() => String, optional('The `pushKey` that it was made with.'))
  applicationServerKey?: string | null;
}

@ObjectType(doc('The result of adding a browser.'))
export class PagingBrowserPayload extends Payload {
  @Field(() => ID, optional("The new device's id."))
  deviceId?: string;
}

@InputType(doc('A number to prove.'))
export class PagingPhoneAddInput extends InProject {
  @Field(() => String, doc('A mobile number, with its country code.'))
  phone!: string;
}

@InputType(doc('The proof of a number.'))
export class PagingPhoneConfirmInput extends InProject {
  @Field(() => String, doc('The code that was texted to it.'))
  code!: string;
}

@InputType(doc("One of the signed-in member's devices."))
export class PagingDeviceInput extends InProject {
  @Field(() => String, doc('Its id.'))
  device!: string;
}

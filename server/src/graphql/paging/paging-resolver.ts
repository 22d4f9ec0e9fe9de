import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { emailsOf, pagingDestinations } from '../../audience/destinations/members.ts';
import { addBrowser } from '../../audience/paging/browsers.ts';
import { devicesOf, type Owner, removeDevice } from '../../audience/paging/devices.ts';
import { confirmPhone, requestPhoneCode } from '../../audience/paging/phones.ts';
import { whyUnusable } from '../../audience/paging/roster.ts';
import { testOwnDevice } from '../../audience/paging/send-test.ts';
import { vapidOf } from '../../audience/subscribers/push/keys.ts';
import { smsAccountOf } from '../../audience/subscribers/sms/account.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { TestPayload } from '../destinations/destination.ts';
import { projectGuard, requireMember } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { type InProject, Project } from '../projects/project.ts';
import {
  Paging,
  PagingBrowserAddInput,
  PagingBrowserPayload,
  PagingDeviceInput,
  PagingPhoneAddInput,
  PagingPhoneConfirmInput,
} from './paging.ts';

async function caller(
  context: Context,
  input: InProject,
): Promise<{ project: ProjectRow; memberId: string; owner: Owner }> {
  const project = await projectGuard.require(context, input.project, 'VIEWER');
  const memberId = requireMember(context).id;
  return { project, memberId, owner: { projectId: project.id, memberId } };
}

@Resolver(() => Project)
export class PagingResolver {
  @FieldResolver(() => Paging, doc('How the signed-in member is paged here.'))
  async myPaging(@Root() { id: projectId }: ProjectRow, @Ctx() context: Context): Promise<Paging> {
    const { services } = context;
    const { id: memberId, email } = requireMember(context);
    const hasSms = (await smsAccountOf(services, projectId)) !== null;
    const destinations = await pagingDestinations(services.db, projectId);
    return {
      devices: (await devicesOf(services.db, { projectId, memberId })).map((device) => ({
        id: device.id,
        channel: device.recipient.channel,
        name: device.name ?? device.recipient.address!,
        problem: whyUnusable(device, hasSms),
      })),
      destinations: destinations
        .filter((one) => one.enabled && emailsOf(services, one).includes(email))
        .map(({ name }) => name),
      pushKey: (await vapidOf(services, projectId))?.publicKey ?? null,
      hasSms,
    };
  }

  @PayloadMutation(() => PagingBrowserPayload, "Sends the signed-in member's pages to a browser too.")
  async pagingBrowserAdd(
    @Input(() => PagingBrowserAddInput) input: PagingBrowserAddInput,
    @Ctx() context: Context,
  ): Promise<PagingBrowserPayload> {
    const { project, memberId } = await caller(context, input);
    return { deviceId: await addBrowser(context.services, project, memberId, input) };
  }

  @PayloadMutation(() => Payload, "Texts a code to the signed-in member's number, for `pagingPhoneConfirm`.")
  async pagingPhoneAdd(
    @Input(() => PagingPhoneAddInput) input: PagingPhoneAddInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const { project, memberId } = await caller(context, input);
    await requestPhoneCode(context.services, project, memberId, input);
    return {};
  }

  @PayloadMutation(() => Payload, "Texts the signed-in member's pages to that number from now on.")
  async pagingPhoneConfirm(
    @Input(() => PagingPhoneConfirmInput) input: PagingPhoneConfirmInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const { owner } = await caller(context, input);
    await confirmPhone(context.services, owner, input);
    return {};
  }

  @PayloadMutation(() => TestPayload, "Sends a test to one of the signed-in member's devices.")
  async pagingDeviceTest(
    @Input(() => PagingDeviceInput) input: PagingDeviceInput,
    @Ctx() context: Context,
  ): Promise<TestPayload> {
    const { project, memberId } = await caller(context, input);
    return testOwnDevice(context.services, project, memberId, input.device);
  }

  @PayloadMutation(() => Payload, "Removes one of the signed-in member's devices, and erases its address.")
  async pagingDeviceRemove(
    @Input(() => PagingDeviceInput) input: PagingDeviceInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const { owner } = await caller(context, input);
    await removeDevice(context.services, owner, input.device);
    return {};
  }
}

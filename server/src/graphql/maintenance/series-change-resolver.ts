import { Ctx, Field, ObjectType, Resolver } from 'type-graphql';
import { type Change, changeProject } from '../../status/change.ts';
import type { SeriesResult } from '../../status/series/announce.ts';
import { moveWindow, skipWindow, unskipWindow } from '../../status/series/exceptions.ts';
import { createSeries, endSeries, updateSeries } from '../../status/series/manage.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Event } from '../ledger/event.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { MaintenanceSeries, seriesGuard } from './series.ts';
import {
  MaintenanceSeriesCreateInput,
  MaintenanceSeriesEndInput,
  MaintenanceSeriesMoveInput,
  MaintenanceSeriesSkipInput,
  MaintenanceSeriesUnskipInput,
  MaintenanceSeriesUpdateInput,
} from './series-inputs.ts';

@ObjectType(doc('The result of a change to a series.'))
class MaintenanceSeriesPayload extends Payload {
  @Field(() => MaintenanceSeries, optional('The series as it now is.'))
  series?: MaintenanceSeries;

  @Field(() => [Event], doc('What people are told: at most one event for each window.'))
  events: Event[] = [];
}

async function changeSeries(
  step: (change: Change, id: string, input: unknown) => Promise<SeriesResult>,
  input: { series: string },
  context: Context,
): Promise<MaintenanceSeriesPayload> {
  const { id, projectId } = await seriesGuard.require(context, input.series, 'RESPONDER');
  return changeProject(context.services, projectId, (change) => step(change, id, input), context.actor);
}

@Resolver()
export class SeriesChangeResolver {
  @PayloadMutation(
    () => MaintenanceSeriesPayload,
    'Schedules maintenance that repeats, and announces the windows that are near enough. Needs the responder role.',
  )
  async maintenanceSeriesCreate(
    @Input(() => MaintenanceSeriesCreateInput) input: MaintenanceSeriesCreateInput,
    @Ctx() context: Context,
  ): Promise<MaintenanceSeriesPayload> {
    const { id } = await projectGuard.require(context, input.project, 'RESPONDER');
    return changeProject(context.services, id, (change) => createSeries(change, input), context.actor);
  }

  @PayloadMutation(
    () => MaintenanceSeriesPayload,
    'Changes a series, and its windows that have not started. Needs the responder role.',
  )
  maintenanceSeriesUpdate(
    @Input(() => MaintenanceSeriesUpdateInput) input: MaintenanceSeriesUpdateInput,
    @Ctx() context: Context,
  ): Promise<MaintenanceSeriesPayload> {
    return changeSeries(updateSeries, input, context);
  }

  @PayloadMutation(() => MaintenanceSeriesPayload, 'Ends a series for good. Needs the responder role.')
  maintenanceSeriesEnd(
    @Input(() => MaintenanceSeriesEndInput) input: MaintenanceSeriesEndInput,
    @Ctx() context: Context,
  ): Promise<MaintenanceSeriesPayload> {
    return changeSeries(endSeries, input, context);
  }

  @PayloadMutation(
    () => MaintenanceSeriesPayload,
    'Leaves one window out, and tells those who heard of it. Needs the responder role.',
  )
  maintenanceSeriesSkip(
    @Input(() => MaintenanceSeriesSkipInput) input: MaintenanceSeriesSkipInput,
    @Ctx() context: Context,
  ): Promise<MaintenanceSeriesPayload> {
    return changeSeries(skipWindow, input, context);
  }

  @PayloadMutation(() => MaintenanceSeriesPayload, 'Puts a skipped window back. Needs the responder role.')
  maintenanceSeriesUnskip(
    @Input(() => MaintenanceSeriesUnskipInput) input: MaintenanceSeriesUnskipInput,
    @Ctx() context: Context,
  ): Promise<MaintenanceSeriesPayload> {
    return changeSeries(unskipWindow, input, context);
  }

  @PayloadMutation(
    () => MaintenanceSeriesPayload,
    'Moves one window, and tells those who heard of it. Needs the responder role.',
  )
  maintenanceSeriesMove(
    @Input(() => MaintenanceSeriesMoveInput) input: MaintenanceSeriesMoveInput,
    @Ctx() context: Context,
  ): Promise<MaintenanceSeriesPayload> {
    return changeSeries(moveWindow, input, context);
  }
}
